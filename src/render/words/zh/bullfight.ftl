## Bull Fight

