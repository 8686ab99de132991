import { defaultLanguage, type Language } from '@evcs/domain/text';
import type { FastifyRequest } from 'fastify';

/** Gives the first of our languages that `Accept-Language` names. */
export function languageOf(request: FastifyRequest): Language {
  const named = /\b(zh|en)\b/i.exec(request.headers['accept-language'] ?? '')?.[1];
  return named?.toLowerCase() === 'en' ? 'en' : defaultLanguage;
}
