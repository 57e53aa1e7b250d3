## Tables, charts and pages

