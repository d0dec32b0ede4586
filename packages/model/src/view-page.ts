/** How every page of `fovea view` begins, and how one is known again. Under its policy nothing can be loaded or sent. */
export const VIEW_PAGE_START = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>fovea</title>
`;
