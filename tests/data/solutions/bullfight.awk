# Mistakes: "plate" prefers the Iron Plate reading even where the plain one is worth more.
NR == 1 { n = $1; next }
{
    seat = (NR - 2) % 3; who[seat] = $1; sum = top = best = plate = bomb = 0
    for (i = 1; i <= 5; i++) {
        card = $(i + 1); r[i] = card ~ /^A/ ? 1 : substr(card, 1, length(card) - 1) + 0; sum += r[i]
        height = 4 * r[i] + index("dcba", substr(card, length(card))); if (height > top) top = height
    }
    for (i = 1; i <= 5; i++) { alike = 0; for (j = 1; j <= 5; j++) alike += r[i] == r[j]; if (alike >= 4) bomb = r[i] }
    for (i = 1; i <= 5; i++) for (j = i + 1; j <= 5; j++) for (k = j + 1; k <= 5; k++) {
        three = r[i] + r[j] + r[k]; value = (sum - three - 1) % 10 + 1
        if (r[i] == r[j] && r[j] == r[k]) plate = 2 * value + 1
        else if (three % 10 == 0) best = 2 * value
    }
    if (plate > best || (plate && mistake == "plate")) best = plate
    strength[seat] = (bomb ? 30 + bomb : best) * 100 + top
    stake[seat] = bomb ? 100 : (best >= 20 ? 30 : best >= 14 ? 20 : 10) * (1 + best % 2)
    if (seat == 2) for (a = 0; a < 3; a++) for (b = 0; b < 3; b++)
        if (strength[a] > strength[b]) { score[who[a]] += stake[a]; score[who[b]] -= stake[a] }
}
END { for (p = 1; p <= n; p++) print score[p] + 0 }
