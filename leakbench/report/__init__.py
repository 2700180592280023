"""Reports. A run, a comparison and a gate's verdict each become a `Document`, written as HTML, Markdown or text."""
