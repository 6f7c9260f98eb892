//! The OpenAPI document, gathered from the routes themselves.

use axum::body::Bytes;
use axum::http::header;
use axum::response::IntoResponse;
use axum::{Extension, Router};
use minefield_protocol::{Access, Problem};
use utoipa::openapi::extensions::ExtensionsBuilder;
use utoipa::openapi::path::Operation;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityRequirement, SecurityScheme};
use utoipa::openapi::{
    Content, KnownFormat, ObjectBuilder, OneOfBuilder, Ref, RefOr, ResponseBuilder, Schema,
    SchemaFormat, Type,
};
use utoipa::{OpenApi, PartialSchema, ToSchema};
use utoipa_axum::router::OpenApiRouter;

use super::App;
use crate::base::access::{RouteRule, route_rule};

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

/// Describes the text that [`minefield_game::calendar::parse_date`] reads.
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
pub fn publish(routes: OpenApiRouter<App>, access: Access) -> Router<App> {
    let whole = OpenApiRouter::with_openapi(Preface::openapi()).merge(routes);
    let (router, mut document) = whole.split_for_parts();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    document.components.get_or_insert_default().add_security_scheme("token", bearer);
    for (path, item) in &mut document.paths.paths {
        let operations = [
            ("GET", &mut item.get),
            ("POST", &mut item.post),
            ("PUT", &mut item.put),
            ("PATCH", &mut item.patch),
            ("DELETE", &mut item.delete),
        ];
        for (method, operation) in operations {
            let Some(operation) = operation else { continue };
            add_problems(operation);
            if let Some(rule) = route_rule(method, path) {
                state_rule(operation, rule, access);
            }
        }
    }
    let json = document.to_json().expect("the document has string keys only");
    router.layer(Extension(Document(json.into())))
}

fn state_rule(operation: &mut Operation, rule: RouteRule, access: Access) {
    operation.extensions = Some(ExtensionsBuilder::new().add("x-access", rule.name()).build());
    if rule.least_role(access).is_some() {
        operation.security = Some(vec![SecurityRequirement::new("token", [""; 0])]);
    }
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
