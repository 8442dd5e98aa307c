// What stands between a request and the marks. A key travels in a link's fragment and then in a header, never in a path
// or a cookie: so no log or referrer holds it, and a browser never sends it on behalf of another site or another port.
import { isIP } from "node:net";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";

export type DeskEnv = { Variables: { tutor: string } };

const MAX_BODY_KIB = 256;

export const safeHeaders: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    imgSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    // With this, the browser refuses to parse any string as HTML.
    requireTrustedTypesFor: ["'script'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/** Another site can point a name of its own at this machine, but it cannot do that with an address. */
export function knownHost(names: readonly string[]): MiddlewareHandler {
  const known = new Set(["localhost", ...names].map((name) => name.toLowerCase()));
  return async (c, next): ReturnType<MiddlewareHandler> => {
    const { hostname } = new URL(c.req.url);
    if (known.has(hostname) || isIP(hostname.replace(/^\[|\]$/g, ""))) return next();
    return c.text("The desk does not answer to this name. Use the link that it printed, or start it with --url.", 403);
  };
}

/** `published` is the origin that tutors see, if a proxy stands between. */
export function sameOrigin(published: string | undefined): MiddlewareHandler {
  return async (c, next): ReturnType<MiddlewareHandler> => {
    const { origin, "sec-fetch-site": site = "none" } = c.req.header();
    const ours = origin === undefined || origin === new URL(c.req.url).origin || origin === published;
    if (ours && (site === "same-origin" || site === "none")) return next();
    return c.json({ problem: "The desk does not answer other sites." }, 403);
  };
}

export function tutorsOnly(ownerOf: (key: string) => string | undefined): MiddlewareHandler<DeskEnv> {
  return async (c, next): ReturnType<MiddlewareHandler> => {
    c.header("Cache-Control", "no-store");
    const tutor = ownerOf(c.req.header("authorization")?.replace(/^Bearer /, "") ?? "");
    if (tutor === undefined)
      return c.json({ problem: "This needs the link that stagemark desk printed for you." }, 401);
    c.set("tutor", tutor);
    return next();
  };
}

export const smallBody: MiddlewareHandler = bodyLimit({
  maxSize: MAX_BODY_KIB * 1024,
  onError: (c): Response => c.json({ problem: `A change may be at most ${MAX_BODY_KIB} KiB.` }, 413),
});
