import { chromiumPath } from './chromium.js';

export default function installBrowser() {
  chromiumPath();
}
