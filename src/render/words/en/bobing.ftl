## Bo Bing

