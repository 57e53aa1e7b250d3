## Reading text, dates and sheets

