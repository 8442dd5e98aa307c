import { render } from "preact";

render(<h1>Marking desk</h1>, document.body);
