import { pinyin } from 'pinyin-pro';

const peoples =
  '布依|布朗|朝鲜|达斡尔|傣|东乡|侗|独龙|保安|白|藏|各|仡佬|哈尼|哈萨克|回|景颇|柯尔克孜|拉祜|黎|傈僳|满|毛南|蒙古|苗|仫佬|纳西|怒|普米|羌|撒拉|畲|水|塔吉克|土家|土|佤|维吾尔|锡伯|瑶|彝|裕固|壮';
const namePattern = new RegExp(
  `^(.{2,}?)(?:${peoples}|族)*(自治[区州县旗])$|^(.{2,}?)(特别行政区|地区|林区|[省市区县盟旗])$`,
);

/** 景宁畲族自治县 is 景宁, a 自治县. A name is never cut to one character: 忠县 stays whole. */
export function splitName(name: string): { short: string; kind: string } {
  const [, autonomous, autonomousKind, short, kind] = namePattern.exec(name) ?? [];
  return { short: autonomous ?? short ?? name, kind: autonomousKind ?? kind ?? '' };
}

const englishKinds: Record<string, string> = {
  区: 'District',
  县: 'County',
  旗: 'Banner',
  盟: 'League',
  地区: 'Prefecture',
  自治州: 'Prefecture',
  自治县: 'County',
  自治旗: 'Banner',
};

/** Established spellings, and names in which a character has a rare reading. */
const spellings: Record<string, string> = {
  陕西: 'Shaanxi',
  内蒙古: 'Inner Mongolia',
  西藏: 'Tibet',
  香港: 'Hong Kong',
  澳门: 'Macao',
  哈尔滨: 'Harbin',
  齐齐哈尔: 'Qiqihar',
  呼和浩特: 'Hohhot',
  鄂尔多斯: 'Ordos',
  乌鲁木齐: 'Ürümqi',
  拉萨: 'Lhasa',
  浦东新: 'Pudong New',
  滨海新: 'Binhai New',
  乐清: 'Yueqing',
  乐亭: 'Laoting',
  单县: 'Shanxian',
  蔚县: 'Yuxian',
  歙县: 'Shexian',
  浚县: 'Xunxian',
  洪洞: 'Hongtong',
  涡阳: 'Guoyang',
  六合: 'Luhe',
  闵行: 'Minhang',
  泌阳: 'Biyang',
  繁峙: 'Fanshi',
  尉犁: 'Yuli',
  筠连: 'Junlian',
  黄陂: 'Huangpi',
  大埔: 'Dabu',
  宕昌: 'Tanchang',
  召陵: 'Shaoling',
};

export function romanize(short: string): string {
  const joined = pinyin(short, { toneType: 'none', type: 'array' })
    // In a place name 都 is always "du".
    .map((syllable, index) => (short[index] === '都' ? 'du' : syllable))
    // An apostrophe tells Xi'an from xian.
    .map((syllable, index) => (index > 0 && /^[aeo]/.test(syllable) ? `'${syllable}` : syllable))
    .join('');
  return spellings[short] ?? joined.charAt(0).toUpperCase() + joined.slice(1);
}

/** Provinces and cities go by their bare names: Zhejiang, Hangzhou, but Xihu District. */
export function englishName(name: string): string {
  const { short, kind } = splitName(name);
  return [romanize(short), englishKinds[kind]].filter(Boolean).join(' ');
}
