## Wheels

