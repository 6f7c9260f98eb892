import { generateKeyPairSync, randomUUID, sign } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import OidcProvider from "oidc-provider";
import { onTestFinished } from "vitest";

const CLIENT = { client_id: "minefield", client_secret: "a secret: with ~odd+ characters" };

/** In place of the library's own pages, which load fonts from the internet. */
const LOGIN_FORM = `<!doctype html><title>Provider</title><link rel="icon" href="data:,">
  <form><input name="account" aria-label="Account"><button>Log in</button>
  <button name="cancel" value="1">Cancel</button></form>`;

const newKey = () => ({
  kid: randomUUID(),
  ...generateKeyPairSync("rsa", { modulusLength: 2048 }),
});

/**
 * A real OpenID Connect provider on loopback, for the length of one test. Any account exists: one
 * such as `ada@example.com` has that verified address, and the name Ada. It is another site than
 * the server, as a browser sees it. Call `allow` before the first sign-in.
 */
export async function startProvider() {
  let key = newKey();
  let redirectUri = "";
  let oidc: OidcProvider;
  let tampering: { claims: object; signer: typeof key } | undefined;

  const listener = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (!oidc) return response.writeHead(502).end();
    if (!pathname.startsWith("/interaction/")) return oidc.callback()(request, response);
    if (searchParams.has("cancel")) {
      return oidc.interactionFinished(request, response, { error: "access_denied" });
    }
    const accountId = searchParams.get("account");
    if (!accountId) return response.writeHead(200, { "Content-Type": "text/html" }).end(LOGIN_FORM);
    const { params } = await oidc.interactionDetails(request, response);
    const grant = new oidc.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope(params.scope);
    const consent = { grantId: await grant.save() };
    await oidc.interactionFinished(request, response, { login: { accountId }, consent });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const issuer = `http://127.0.0.1:${listener.address().port}`;

  function build() {
    oidc = new OidcProvider(issuer, {
      clients: [{ ...CLIENT, redirect_uris: [redirectUri] }],
      jwks: { keys: [{ ...key.privateKey.export({ format: "jwk" }), kid: key.kid }] },
      cookies: { keys: ["for these tests"] },
      pkce: { required: () => true },
      features: { devInteractions: { enabled: false } },
      claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({
          sub,
          name: sub[0].toUpperCase() + sub.slice(1).split("@")[0],
          email: sub,
          email_verified: true,
          groups: ["players"],
        }),
      }),
    });
    oidc.use(async (context, next) => {
      await next();
      if (!tampering || !context.body?.id_token) return;
      context.body.id_token = signAgain(context.body.id_token, tampering);
      tampering = undefined;
    });
  }

  function signAgain(token: string, { claims, signer }) {
    const [header, body] = token
      .split(".", 2)
      .map((part) => JSON.parse(String(Buffer.from(part, "base64url"))));
    const message = [
      { ...header, kid: signer.kid },
      { ...body, ...claims },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    return `${message}.${sign("sha256", Buffer.from(message), signer.privateKey).toString("base64url")}`;
  }

  const stop = () => {
    listener.close();
    listener.closeAllConnections();
  };
  onTestFinished(stop);
  return {
    issuer,
    flags: [
      ...["--oidc-issuer", issuer, "--oidc-client-id", CLIENT.client_id],
      ...["--oidc-client-secret", CLIENT.client_secret],
    ],
    /** Registers the site's redirect URI. */
    allow(root: string) {
      redirectUri = `${root}sign-in`;
      build();
    },
    /** Replaces the signing key, and gives the one that is withdrawn. */
    rotateKey() {
      const withdrawn = key;
      key = newKey();
      build();
      return withdrawn;
    },
    /** The next ID token has these claims changed, and is then signed properly. */
    tamper(claims: object, signer = key) {
      tampering = { claims, signer };
    },
    stop,
  };
}
