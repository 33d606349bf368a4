/* Comparing one instruction, as portsim loads it, with Zydis's account of it. */
#ifndef TESTS_DECODE_ORACLE_H
#define TESTS_DECODE_ORACLE_H

#include <Zydis/Zydis.h>
#include <portsim/decode.h>

typedef struct sample {
    const uint8_t *code;
    ZydisDecodedInstruction theirs;
    ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
    const ps_block *block; /* holds this instruction alone */
    const ps_form *form;
} sample;

/* Prints a difference, once for each form and `format`, and fails the run. */
void differs(const sample *s, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* portsim's number for a register; 0 for one on which it tracks no dependency. */
ps_reg tracked_register(ZydisRegister reg);

/* The mnemonic and the explicit operands, which come from lib/decode. */
void compare_operands(const sample *s);

/* Access, implicit operands and flags, which come from data/isa. */
void compare_effects(const sample *s);

#endif
