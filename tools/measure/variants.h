/* One instruction with other registers. There is no encoder: the bits that name each register are
 * found by flipping them and decoding again. */
#ifndef MEASURE_VARIANTS_H
#define MEASURE_VARIANTS_H

#include "subject.h"

enum {
    INSN_BYTE_LIMIT = 15,
    OPERAND_LIMIT = 4, /* In a form's name. */
    REGISTER_LIMIT = 32
};

typedef struct encoding {
    uint8_t bytes[INSN_BYTE_LIMIT];
} encoding;

typedef struct variants {
    const ps_form *form;
    encoding given;
    uint32_t length;
    uint32_t operand_count;
    ps_operand operands[OPERAND_LIMIT];
    uint32_t reachable[OPERAND_LIMIT]; /* Bit n is set if the operand can be register n. */
    encoding flips[OPERAND_LIMIT][REGISTER_LIMIT]; /* The bits that make it so. */
} variants;

/* False unless `code` is exactly one instruction. */
bool variants_find(const workbench *bench, const uint8_t *code, size_t size, variants *found);

/* Writes the instruction with these register numbers, each reachable or else ignored. */
void variants_encode(const variants *found, const unsigned registers[OPERAND_LIMIT], uint8_t *out);

/* A register's number within its class. */
static inline unsigned register_number(ps_reg reg)
{
    return reg % REGISTER_LIMIT;
}

#endif
