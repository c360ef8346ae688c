import { render } from "preact";
import type { PageData } from "../data.js";
import { App } from "./app.js";
import { startCoach } from "./coach.js";

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

const data: PageData = JSON.parse(element("data").textContent);
const ask = startCoach(JSON.parse(element("worker").textContent), data);
render(<App data={data} ask={ask} />, element("app"));
