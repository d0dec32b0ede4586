/** What people call a router, whatever its framework. */
export const ROUTER_NAME =
  /^(?:[egr]|v\d)$|(?:app|api|router?|routes|mux|group|server|engine|fastify|instance|bp|blueprint)$/i;

/** The names that no client has. */
export const SERVER_NAME = /(?:app|router|server|fastify)$/i;
