export interface Reply {
  readonly document?: string;
  readonly prompt?: { readonly command: string };
}
