/* A block's contents, and the builder's inner steps, which the decoder also takes. */
#ifndef PSI_BLOCK_BLOCK_H
#define PSI_BLOCK_BLOCK_H

#include <portsim/block.h>

#include "base/memory.h"
#include "model/form.h"

enum {
    PSI_INSN_LOADS = 1 << 0, /* from its memory operand or the stack */
    PSI_INSN_STORES = 1 << 1,
    PSI_INSN_INDEXED = 1 << 2,
    PSI_INSN_SAME_REG = 1 << 3,
    PSI_INSN_RIP_RELATIVE = 1 << 4,
    PSI_INSN_LENGTH_PREFIX = 1 << 5, /* a prefix changes its length */
    PSI_INSN_ESTIMATED = 1 << 6,     /* the length is a guess */
    PSI_INSN_ADDRESS_32 = 1 << 7,    /* base and index are 32 bits wide; the decoder sets this */
    PSI_INSN_MODE_32 = 1 << 8,       /* from 32-bit code; the decoder sets this */
    PSI_INSN_USES_STACK = 1 << 9,    /* push, pop, call or ret */
    PSI_INSN_NAMES_RSP = 1 << 10,    /* reads rsp as an ordinary register */
    PSI_INSN_SETS_RSP = 1 << 11,
    PSI_INSN_BRANCH = 1 << 12,
    PSI_INSN_PARTIAL = 1 << 13, /* writes 8 or 16 bits of a register */
    PSI_INSN_HIGH_BYTE = 1 << 14,
    PSI_INSN_X87 = 1 << 15,
    PSI_INSN_VECTOR = 1 << 16, /* has a vector, mask, MMX or x87 register */
    PSI_INSN_BUILT = 1 << 17,  /* came from ps_block_append */
    PSI_INSN_PUSHES = 1 << 18, /* push or call */
    PSI_INSN_POPS = 1 << 19,
    PSI_INSN_512_BITS = 1 << 20,
    PSI_INSN_MOVES_FILE = 1 << 21, /* pops the x87 stack, or clears all vectors */
    PSI_INSN_LEAVES = 1 << 22,     /* for a callee or the kernel */
    PSI_INSN_REPEATED = 1 << 23,
    PSI_INSN_DATA_DEPENDENT = 1 << 24,
    PSI_INSN_IMMEDIATE = 1 << 26,
    PSI_INSN_POPS_4 = 1 << 25 /* pop rsp or pop r12: register 4 in the opcode */
};

/* How the first output follows from the inputs, where that helps to compare addresses. */
typedef enum psi_effect {
    PSI_EFFECT_OPAQUE,
    PSI_EFFECT_CLEAR,
    PSI_EFFECT_COPY, /* of its one register, or else its load */
    PSI_EFFECT_CONSTANT,
    PSI_EFFECT_ADD_CONSTANT,
    PSI_EFFECT_SUBTRACT_CONSTANT,
    PSI_EFFECT_INCREMENT,
    PSI_EFFECT_DECREMENT,
    PSI_EFFECT_ADD,
    PSI_EFFECT_SUBTRACT,
    PSI_EFFECT_ADDRESS
} psi_effect;

enum {
    PSI_MAX_USES = 14
};

/* A location in the upper 24 bits, and its PSI_END_* in the lower 8. */
typedef uint32_t psi_use;

static inline psi_use psi_use_of(uint32_t location, uint32_t end)
{
    return location << 8 | end;
}

static inline uint32_t psi_use_location(psi_use use)
{
    return use >> 8;
}

static inline uint32_t psi_use_end(psi_use use)
{
    return use & 0xff;
}

typedef struct psi_insn {
    const ps_form *form; /* NULL if unknown */
    uint64_t address;
    int64_t displacement; /* as in ps_operand */
    int64_t immediate;    /* or a target's distance from the end of the instruction */
    uint32_t symbol;
    uint32_t base, index; /* locations */
    uint32_t flags;       /* PSI_INSN_* */
    uint16_t load_latency;
    uint8_t memory_bytes;
    uint8_t effect; /* psi_effect */
    uint8_t length;
    uint8_t opcode_offset; /* the bytes before the last opcode byte */
    uint8_t scale, segment;
    uint8_t second_immediate; /* enter, extrq, insertq */
    uint8_t rounding;         /* 0, or 1 + EVEX's rounding mode, or 5 for {sae}; text only */
    uint8_t read_count, write_count;
    psi_use uses[PSI_MAX_USES]; /* the registers and flags read, then those written */
    union {
        ps_reg regs[PSI_MAX_EXPLICIT + 1]; /* by position, and then the mask */
        char unknown_name[20];             /* a mnemonic, or empty */
    };
} psi_insn;

typedef struct psi_alias_hint {
    uint32_t store, load, relation;
} psi_alias_hint;

struct ps_block {
    ps_allocator allocator;
    psi_array insns;         /* psi_insn */
    psi_array hints;         /* psi_alias_hint */
    psi_array virtuals;      /* ps_reg, by location less PSI_LOC_VIRTUAL */
    psi_array virtual_table; /* uint32_t: a hash table of indices into `virtuals`, plus 1 */
    uint64_t address;        /* of the first instruction, also while there is none */
};

/* Checks an instruction against its form and fills `out`, all but its address. The form is taken
 * as given. `block` is needed only for virtual registers. */
ps_status psi_insn_prepare(ps_block *block, const ps_insn *insn, psi_insn *out, ps_error *err);

/* Fills `out` for an instruction that has no form. */
void psi_insn_unknown(psi_insn *out, const char *mnemonic, uint32_t length);

/* Makes room for `count` instructions in all. A loader then writes them past insns.count and
 * raises it. */
ps_status psi_block_grow(ps_block *block, size_t count, ps_error *err);

/* PS_E_LIMIT if a block may not hold `count` instructions. */
ps_status psi_check_block_length(size_t count, ps_error *err);

/* PS_E_LIMIT if a caller may not give a load this latency. */
ps_status psi_check_load_latency(uint32_t cycles, ps_error *err);

/* Between registers and locations, virtual ones included. PSI_LOC_NONE and 0 stand for none. */
uint32_t psi_block_location(const ps_block *block, ps_reg reg);
ps_reg psi_block_reg(const ps_block *block, uint32_t location);

/* Removes the first `count` instructions, and all hints and virtual registers. For a loader that
 * has appended what replaces them. */
void psi_block_drop_front(ps_block *block, size_t count);

static inline const psi_insn *psi_insns_of(const ps_block *block)
{
    return block->insns.items;
}

static inline bool psi_stores_to_stack(const psi_insn *insn)
{
    return insn->flags & PSI_INSN_PUSHES;
}

static inline bool psi_loads_from_stack(const psi_insn *insn)
{
    return insn->flags & PSI_INSN_POPS;
}

#endif
