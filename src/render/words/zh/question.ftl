## Questions, sweeps and targets

