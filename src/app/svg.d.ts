/** The build turns a picture into a `data:` address, so that showing it asks nothing of the server. */
declare module "*.svg" {
  const address: string;
  export default address;
}
