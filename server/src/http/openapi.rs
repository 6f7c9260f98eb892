//! The OpenAPI document, gathered from the routes themselves.

use axum::body::Bytes;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Router};
use minefield_protocol::Problem;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{
    Content, KnownFormat, ObjectBuilder, OneOfBuilder, Ref, RefOr, ResponseBuilder, Schema,
    SchemaFormat, Type,
};
use utoipa::{OpenApi, PartialSchema, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use super::App;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Minefield",
        description = "Players, rooms, the daily board and leaderboards. Play itself goes over a \
                       room's WebSocket."
    ),
    // Relative to the document, so that it holds under any sub-path.
    servers((url = "../..")),
    components(schemas(Problem))
)]
struct Preface;

/// Describes the text that [`crate::calendar::parse_date`] reads.
pub struct DateText;

impl PartialSchema for DateText {
    fn schema() -> RefOr<Schema> {
        let text = || ObjectBuilder::new().schema_type(Type::String);
        OneOfBuilder::new()
            .item(text().format(Some(SchemaFormat::KnownFormat(KnownFormat::Date))))
            .item(text().enum_values(Some(["today"])))
            .into()
    }
}

impl ToSchema for DateText {}

#[derive(Clone)]
pub struct Document(Bytes);

/// Completes the document with what all routes share, and hands it to the route that serves it.
pub fn publish(routes: OpenApiRouter<App>) -> Router<App> {
    let whole = OpenApiRouter::with_openapi(Preface::openapi()).merge(routes);
    let (router, mut document) = whole.split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for path in document.paths.paths.values_mut() {
        let operations =
            [&mut path.get, &mut path.post, &mut path.put, &mut path.patch, &mut path.delete];
        operations.into_iter().flatten().for_each(add_problems);
    }
    let json = document.to_json().expect("the document has string keys only");
    router.layer(Extension(Document(json.into())))
}

fn add_problems(operation: &mut Operation) {
    let problems = [
        ("4XX", "The request is refused: `code` and `detail` say why."),
        ("503", "The server can't do it just now."),
    ];
    for (status, description) in problems {
        let problem = Content::new(Some(Ref::from_schema_name("Problem")));
        let response = ResponseBuilder::new()
            .description(description)
            .content("application/problem+json", problem);
        operation.responses.responses.insert(status.to_owned(), response.into());
    }
}

/// This document
#[utoipa::path(get, path = "/openapi.json", tag = "server", operation_id = "get_openapi",
    responses((status = OK, description = "OpenAPI 3.1", body = Object)))]
pub async fn document(Extension(Document(json)): Extension<Document>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], json)
}
