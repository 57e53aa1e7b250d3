# Mistakes: "best" keeps a player's best ZhuangYuan, not the last; "no-erju" gives no ErJu with SiJin.
function give(prize, count) { if (count > stock[prize]) count = stock[prize]; stock[prize] -= count; won[p, prize] += count }
NR == 1 { n = $1; stock[1] = 2; for (i = 2; i <= 5; i++) stock[i] = $(i + 1); next }
/^$/ || /0/ { next }
{
    p = (NR - 2) % n; split(substr($0, 2), dice, "#"); most = sum = rank = 0
    for (f = 1; f <= 6; f++) count[f] = 0
    for (i = 1; i <= 6; i++) { count[dice[i]]++; sum += dice[i] }
    for (f = 1; f <= 6; f++) if (count[f] > most) { most = count[f]; face = f }
    rest = sum - most * face
    if (most == 6) { rank = face == 4 ? 500 : 400 + face; if (face == 6) for (i = 1; i <= 5; i++) give(i, stock[i]) }
    else if (most == 5 && face == 4) rank = 300 + rest
    else if (most == 5) { rank = 200 + 10 * face + rest; if (count[4]) give(5, 1) }
    else if (count[4] == 4) rank = count[1] == 2 ? 600 : 100 + rest
    else if (most == 1) give(1, 1)
    else if (count[4] == 3) give(2, 1)
    else {
        if (most == 4) give(3, 1)
        if (count[4] == 2 && !(most == 4 && mistake == "no-erju")) give(4, 1)
        if (count[4] == 1) give(5, 1)
    }
    if (rank && !(mistake == "best" && rank <= held[p])) { held[p] = rank; when[p] = NR }
}
END {
    top = -1
    for (p = 0; p < n; p++) if (held[p] && (top < 0 || held[p] > held[top] || (held[p] == held[top] && when[p] < when[top]))) top = p
    for (p = 0; p < n; p++) print (p == top), won[p, 1] + 0, won[p, 2] + 0, won[p, 3] + 0, won[p, 4] + 0, won[p, 5] + 0
}
