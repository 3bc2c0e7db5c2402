import { render } from "preact";
import "./styles/all.css";
import { App } from "./App";
import { startPlatform } from "./platform";
import { ignoreStrayTaps } from "./shell/stray-taps";
import { settle } from "./table/answers";

startPlatform();
ignoreStrayTaps();
void settle(); // whatever was still being typed when the page last closed
document.body.querySelector("main")?.remove();
render(<App />, document.body.appendChild(document.createElement("div")));
