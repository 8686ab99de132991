import { fastifyHelmet } from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../../../platform/config.ts';

const self = "'self'";
const none = "'none'";

export async function addSecurityHeaders(app: FastifyInstance, config: Config): Promise<void> {
  await app.register(fastifyHelmet, {
    // Consoles on an intranet are often plain HTTP; whatever ends TLS adds HSTS.
    strictTransportSecurity: false,
    // Map tile servers check which site asks. They are told the origin, and never the page.
    referrerPolicy: { policy: 'strict-origin' },
    xFrameOptions: { action: 'deny' },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: [none],
        scriptSrc: [self],
        workerSrc: [self],
        // Mantine writes the theme's variables into style elements.
        styleSrc: [self, "'unsafe-inline'"],
        fontSrc: [self],
        imgSrc: [self, 'data:', 'blob:', ...config.EVCS_CONTENT_ORIGINS],
        connectSrc: [self, ...config.EVCS_CONTENT_ORIGINS],
        baseUri: [none],
        formAction: [self],
        frameAncestors: [none],
      },
    },
  });
}
