// In a plain grammar a symbol with so many steps to go always becomes the same row. So its length
// follows from a recurrence, and the row is derived once and from then on copied.
#include "lsystem/derive.h"

// Stops growing at 2^31, which is over any limit.
static uint32_t row_length(const pg_rules *rules, pg_stretch row, const uint32_t *lengths) {
    uint64_t sum = 0;
    for (int32_t i = row.first; i < row.first + row.count; i++)
        sum += lengths[rules->symbols[i]];
    return sum >> 31 ? UINT32_C(1) << 31 : (uint32_t)sum;
}

pg_plain_lengths pg_measure_plain(const pg_rules *rules, int32_t steps, int32_t limit) {
    uint32_t lengths[2][PG_SYMBOLS];
    for (int symbol = 0; symbol < PG_SYMBOLS; symbol++)
        lengths[0][symbol] = lengths[1][symbol] = 1;
    pg_plain_lengths word = {0, 0};
    for (int32_t step = 0;; step++) {
        const uint32_t *now = lengths[step % 2];
        word.last = row_length(rules, rules->axiom.successor, now);
        if (word.last > word.most) word.most = word.last;
        if (step == steps || word.most > limit) return word;
        for (int symbol = 0; symbol < PG_SYMBOLS; symbol++) {
            const pg_rule *rule = rules->first_rules[symbol];
            if (rule) lengths[1 - step % 2][symbol] = row_length(rules, rule->successor, now);
        }
    }
}

// A successor that is being written, and where the word holds what it has become so far.
typedef struct open_row {
    const uint8_t *at, *end;
    pg_stretch *written;
} open_row;

static open_row start_row(const pg_rules *rules, const pg_rule *rule, pg_stretch *written) {
    const uint8_t *first = rules->symbols + rule->successor.first;
    return (open_row){first, first + rule->successor.count, written};
}

uint8_t *pg_expand_plain(const pg_rules *rules, int32_t steps, int64_t length, pg_scratch *layout) {
    uint8_t ranks[PG_SYMBOLS];
    size_t rule_count = 0;
    for (int symbol = 0; symbol < PG_SYMBOLS; symbol++) {
        ranks[symbol] = (uint8_t)rule_count;
        rule_count += rules->first_rules[symbol] != NULL;
    }
    uint8_t *word = pg_carve(layout, (uint64_t)length, 1);
    open_row *stack = pg_carve(layout, (uint64_t)steps + 1, sizeof *stack);
    pg_stretch *known = pg_carve(layout, (size_t)steps * rule_count, sizeof *known);
    if (!word) return NULL;

    memset(known, 0xff, (size_t)steps * rule_count * sizeof *known);
    pg_stretch whole = {0, 0};
    stack[0] = start_row(rules, &rules->axiom, &whole);
    for (int32_t step = 0, count = 0; step >= 0;) {
        open_row *row = &stack[step];
        if (row->at == row->end) {
            row->written->count = count - row->written->first;
            step--;
            continue;
        }
        uint8_t symbol = *row->at++;
        if (step == steps || !rules->first_rules[symbol]) {
            word[count++] = symbol;
            continue;
        }
        pg_stretch *earlier = &known[(size_t)step * rule_count + ranks[symbol]];
        if (earlier->first < 0) {
            earlier->first = count;
            stack[++step] = start_row(rules, rules->first_rules[symbol], earlier);
        } else {
            memcpy(word + count, word + earlier->first, (size_t)earlier->count);
            count += earlier->count;
        }
    }
    return word;
}
