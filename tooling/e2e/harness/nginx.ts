import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { request, type RequestOptions } from 'node:https';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { freePorts } from '@evcs/config/ports';

const nginx = '/usr/sbin/nginx';
const deploy = join(import.meta.dirname, '../../deploy/nginx');
const consoles = process.env.EVCS_CONSOLES_DIR ?? join(import.meta.dirname, '../../../apps');

export const hasNginx = existsSync(nginx);

const mainConfig = `daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  include /etc/nginx/mime.types;
  access_log off;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path temp;`).join(' ')}
  include evcs.conf;
}`;

/** The shipped configuration, with only its paths and ports changed. `folder` stands for `/etc/evcs`. */
function writeConfig(folder: string, port: number, serverPort: number) {
  const copy = (name: string, below = '') => {
    const text = readFileSync(join(deploy, name), 'utf8')
      .replaceAll('/opt/evcs/node_modules/evcs/apps', consoles)
      .replaceAll(/\/etc\/evcs|\/var\/log\/nginx/g, folder)
      .replaceAll(/:1000(\d);/g, (_, offset) => `:${serverPort + Number(offset)};`)
      .replace('listen 443', `listen 127.0.0.1:${port}`)
      .replace('listen 80', `listen 127.0.0.1:${port + 1}`);
    writeFileSync(join(folder, below, name), text);
  };
  for (const name of ['snippets', 'tls']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'nginx.conf'), mainConfig);
  copy('evcs.conf');
  copy('evcs-host.conf', 'snippets');
  copy('evcs-console.conf', 'snippets');
  const selfSigned =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=*.example.org -keyout key.pem -out fullchain.pem';
  execFileSync('openssl', selfSigned.split(' '), { cwd: join(folder, 'tls'), stdio: 'ignore' });
}

/** The real nginx on loopback, in front of the server whose first port is `serverPort`. */
export async function startNginx(folder: string, serverPort: number) {
  const port = await freePorts(2);
  writeConfig(folder, port, serverPort);
  const ca = readFileSync(join(folder, 'tls/fullchain.pem'));
  const child = spawn(nginx, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });

  /** Resolves with the answer's head, so that a stream can be read as it comes. */
  async function ask(name: string, path: string, options: RequestOptions & { body?: string } = {}) {
    const host = `${name}.example.org`;
    const headers = Object.assign({ host }, options.headers);
    const target = { host: '127.0.0.1', port, path, servername: host, ca, agent: false };
    const [answer] = await once(
      request({ ...options, ...target, headers }).end(options.body),
      'response',
    );
    return answer as IncomingMessage;
  }

  const stop = () => void child.kill();
  await expect(() => ask('feed', '/healthz'))
    .toPass({ timeout: 30_000 })
    .catch((error: unknown) => {
      stop();
      throw error;
    });
  return { ask, [Symbol.dispose]: stop };
}
