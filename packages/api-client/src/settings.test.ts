import { expect, test } from 'vitest';
import { encodeRequest } from './request.ts';
import { configureClient, fileUrl } from './settings.ts';

test('uploads and stored files follow their configured addresses', () => {
  configureClient({ uploadPath: '/files/in', fileBaseUrl: 'https://files.example/' });
  expect(encodeRequest({ method: 'PUT', path: '/upload/avatar' }, {}).url).toBe(
    '/api/files/in/avatar',
  );
  expect(fileUrl('/a.png')).toBe('https://files.example/a.png');
  expect(fileUrl('data:image/png;base64,AA')).toBe('data:image/png;base64,AA');
});
