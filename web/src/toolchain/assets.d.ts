/** The gzipped files that build/toolchain/plugin.ts builds. Each URL contains a hash of the content. */
declare module "virtual:toolchain-assets" {
  export interface Asset {
    url: string;
    byteCount: number;
  }
  export const compiler: Asset;
  export const sysroot: Asset;
}
