/** The currencies of ISO 4217. The tables are our own, since those of `Intl` differ by runtime. */

/** Those in use, some withdrawn ones that old tables still hold, and four that markets use. */
const CODES =
  "AED AFN ALL AMD ANG AOA ARS ATS AUD AWG AZN BAM BBD BDT BEF BGN BHD BIF BMD BND BOB BOV BRL BSD BTN BWP BYN BYR BZD CAD CDF CHE CHF CHW CLF CLP CNY COP COU CRC CUC CUP CVE CYP CZK DEM DJF DKK DOP DZD EEK EGP ERN ESP ETB EUR FIM FJD FKP FRF GBP GEL GHS GIP GMD GNF GRD GTQ GYD HKD HNL HRK HTG HUF IDR IEP ILS INR IQD IRR ISK ITL JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT LAK LBP LKR LRD LSL LTL LUF LVL LYD MAD MDL MGA MKD MMK MNT MOP MRO MRU MTL MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO NLG NOK NPR NZD OMR PAB PEN PGK PHP PKR PLN PTE PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SIT SKK SLE SLL SOS SRD SSP STD STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TWD TZS UAH UGX USD USN UYI UYU UYW UZS VED VEF VES VND VUV WST XAF XAG XAU XCD XCG XDR XOF XPD XPF XPT YER ZAR ZMK ZMW ZWG ZWL NLG BTC CNH ETH GBX";
export const CURRENCIES: readonly string[] = CODES.split(" ");

/** The currencies whose smallest unit has other than two decimals. */
const DECIMALS: readonly (readonly [number, string])[] = [
  [0, "BIF CLP DJF ESP GNF ISK ITL JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF"],
  [3, "BHD IQD JOD KWD LYD OMR TND"],
  [4, "CLF UYW"],
];

function tableOf(rows: string): ReadonlyMap<string, string> {
  return new Map(rows.split(" ").map((row) => [row.slice(0, 3), row.slice(3)]));
}

/** How English prose marks a currency, where not by its code. */
const SIGNS = tableOf(
  "AUDA$ BRLR$ CADCA$ CNYCN¥ EUR€ GBP£ HKDHK$ ILS₪ INR₹ JPY¥ KRW₩ MXNMX$ NZDNZ$ PHP₱ TWDNT$ USD$ VND₫ XCDEC$",
);
/** Other marks that tables use. */
const LOCAL_SIGNS = tableOf(
  "USDUS$ CADC$ AUDAU$ SGDS$ RUB₽ TRY₺ UAH₴ NGN₦ THB฿ KZT₸ PLNzł CZKKč HUFFt",
);
/** The signs that several currencies share at home. */
const SHARED_SIGNS: Readonly<Record<string, RegExp>> = {
  $: /^(ARS|CLP|COP|MXN|UYU|BRL|(AU|BB|BM|BN|BS|BZ|CA|FJ|GY|HK|JM|KY|NA|NZ|SG|TT|TW|US|XC)D)$/,
  "£": /^(GBP|EGP|FKP|GIP|SHP)$/,
  "¥": /^(JPY|CNY)$/,
  kr: /^(DKK|ISK|NOK|SEK)$/,
};

export function isCurrency(code: string): boolean {
  return CURRENCIES.includes(code);
}

/** How many decimals a currency's smallest unit has. */
export function decimalsOf(code: string): number {
  return DECIMALS.find(([, codes]) => codes.includes(code))?.[0] ?? 2;
}

/** What stands before an amount: "£", or "CHF ". */
export function signOf(code: string): string {
  return SIGNS.get(code) ?? `${code} `;
}

/** The code that a code, in any case, or a sign stands for. "$" alone is the US dollar. */
export function currencyOf(mark: string): string | undefined {
  const code = mark.toUpperCase();
  if (isCurrency(code)) return code;
  return [...SIGNS, ...LOCAL_SIGNS].find(([, sign]) => sign === mark)?.[0];
}

/** Whether two codes or signs can mean one currency, as "$" and CAD can. */
export function mayBeOneCurrency(a: string, b: string): boolean {
  if (a === b) return true;
  const [x, y] = [currencyOf(a) ?? a, currencyOf(b) ?? b];
  return x === y || !!SHARED_SIGNS[a]?.test(y) || !!SHARED_SIGNS[b]?.test(x);
}
