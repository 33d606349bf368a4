/* Decisions, and whole blocks, drawn from arbitrary bytes: a fuzzer's, or a seeded series. */
#ifndef TESTS_SUPPORT_CHOICES_H
#define TESTS_SUPPORT_CHOICES_H

#include <portsim/core.h>

typedef struct choices {
    const uint8_t *bytes;
    size_t left;
    uint64_t series; /* If nonzero, supplies bytes for ever once `bytes` is spent. */
} choices;

/* An endless series that is the same on every machine. */
choices seeded_choices(uint64_t seed);

/* The same, seeded by a hash of `bytes`. */
choices hashed_choices(const uint8_t *bytes, size_t n);

/* A number below `bound`; 0 once the bytes are spent. */
uint32_t choose(choices *from, uint32_t bound);

/* Small more often than not, but the extremes too. */
int64_t choose_value(choices *from);

/* One of a few registers of the class, real or virtual, so that dependencies are common. */
ps_reg choose_reg(choices *from, uint32_t reg_class);

typedef struct chosen_insn {
    ps_insn insn;
    ps_operand operands[4];
} chosen_insn;

/* Fills `out` with operands that nearly always fit `form`. */
void choose_insn(choices *from, const ps_form *form, chosen_insn *out);

/* Appends `count` instructions that `cpu` has, the common ones most often. */
ps_status choose_block(choices *from, const ps_uarch *cpu, uint32_t count, ps_block *block);

#endif
