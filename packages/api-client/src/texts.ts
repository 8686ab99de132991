import type { Text } from '@evcs/domain/text';

const codeTexts: Record<number, Text> = {
  200: { zh: '请求成功', en: 'Success' },
  201: { zh: '新建或修改成功', en: 'Created or modified' },
  202: { zh: '请求已进入后台排队', en: 'The request is queued' },
  204: { zh: '删除成功', en: 'Deleted' },
  400: { zh: '请求有误', en: 'The request is wrong' },
  401: {
    zh: '没有权限（令牌失效、用户名或密码错误、登录过期）',
    en: 'No permission (invalid token, wrong credentials or expired sign-in)',
  },
  402: { zh: '令牌已刷新，请重试', en: 'The token was refreshed. Try again' },
  403: { zh: '禁止访问', en: 'Access is forbidden' },
  404: { zh: '请求的资源不存在', en: 'Not found' },
  406: { zh: '请求的格式不可用', en: 'The requested format is not available' },
  410: { zh: '请求的资源已被永久删除', en: 'Permanently deleted' },
  413: { zh: '提交的内容过大', en: 'The request is too large' },
  416: { zh: '登录已失效，请重新登录', en: 'Your sign-in was revoked. Sign in again' },
  429: { zh: '请求过于频繁，请稍后再试', en: 'Too many requests. Try again later' },
  500: { zh: '服务器发生错误', en: 'Server error' },
  502: { zh: '网关错误', en: 'Gateway error' },
  503: { zh: '服务不可用，请稍后再试', en: 'Service unavailable. Try again later' },
  504: { zh: '网关超时', en: 'Gateway timeout' },
};

/** The message to show for an error response that has none of its own. */
export const codeText = (code: number | string): Text =>
  codeTexts[Number(code)] ?? {
    zh: `请求失败（错误码 ${code}）`,
    en: `The request failed (code ${code})`,
  };

export const noEnvelope = (status: number): Text => ({
  zh: `请求失败（Request failed with status code ${status}）`,
  en: `Request failed with status code ${status}`,
});

export const noResponse: Text = {
  zh: '请求超时，请检查网络后重试',
  en: 'Request timeout. Check the network and try again',
};

export const badPublicKey: Text = {
  zh: '服务器的 RSA 公钥无效，无法加密登录信息',
  en: "The server's RSA public key is not valid, so the sign-in cannot be encrypted",
};

export const undecryptable: Text = {
  zh: '无法解密服务器的响应，请检查 responseKey 配置',
  en: "The server's answer cannot be decrypted. Check the responseKey setting",
};
