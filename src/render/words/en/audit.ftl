## Audits of past draws

