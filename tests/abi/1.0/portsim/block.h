/* A block of instructions, and its builder. A block belongs to no CPU: build it once and cost
 * it on many. A call that fails leaves the block as it was. */
#ifndef PORTSIM_BLOCK_H
#define PORTSIM_BLOCK_H

#include "form.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ps_block ps_block;

/** The most instructions in one block. */
#define PS_BLOCK_LIMIT 1000000u

enum {
    PS_SEGMENT_NONE = 0,
    PS_SEGMENT_FS = 1,
    PS_SEGMENT_GS = 2
};

/** One operand. Frozen at 24 bytes, because it travels in arrays. */
typedef struct ps_operand {
    uint16_t kind;   /**< PS_OP_* */
    uint8_t scale;   /**< Of the index: 1, 2, 4 or 8; 0 means 1. */
    uint8_t segment; /**< PS_SEGMENT_* */
    ps_reg reg;      /**< The register, or an address's base. */
    ps_reg index;
    uint32_t symbol; /**< If nonzero, the caller's number for a global to which `value` is added. */
    /** An immediate or a displacement. With PS_RIP and no symbol, and for a target, it counts from
     *  the end of the instruction, as it is encoded. */
    int64_t value;
} ps_operand;

/** One instruction, for ps_block_append. */
typedef struct ps_insn {
    uint32_t size, flags;
    uint32_t operand_count; /**< Those in the form's name. */
    uint32_t length;        /**< In bytes; 0 if not encoded yet, and it is then estimated. */
    ps_reg mask;            /**< For a PS_FORM_MASKED form. */
    uint32_t load_latency;  /**< Cycles that this instruction's load takes; 0 for an L1 hit. */
    const ps_form *form;
    const ps_operand *operands;
} ps_insn;

/** A new, empty block at address 0; NULL if out of memory or `allocator` is malformed. */
PS_API ps_block *ps_block_new(const ps_allocator *allocator);

/** Frees the block, which ends any result that holds it. NULL is harmless. */
PS_API void ps_block_free(ps_block *block);

/** Makes room for `count` instructions and as many virtual registers, so that appending them
 *  allocates nothing. Fails with PS_E_NOMEM or PS_E_LIMIT. */
PS_API ps_status ps_block_reserve(ps_block *block, uint32_t count, ps_error *err);

/** Copies an instruction to the end of the block. The form adds the flags and implicit operands.
 *  Any `lea` form stands for the one that fits the address. Values and register numbers need not
 *  be ones that the form could encode.
 *  Fails with PS_E_ARG if an operand is of the wrong kind or class, PS_E_NOMEM or PS_E_LIMIT. */
PS_API ps_status ps_block_append(ps_block *block, const ps_insn *insn, ps_error *err);

/** Keeps the first `count` instructions and their hints; 0 empties the block. Keeps its memory. */
PS_API void ps_block_truncate(ps_block *block, uint32_t count);

/** Moves the block so that its first instruction is at `address`, which sets its alignment. */
PS_API void ps_block_set_address(ps_block *block, uint64_t address);

enum {
    PS_ALIAS_NEVER = 1, /**< The load never reads what the store wrote. */
    PS_ALIAS_ALWAYS = 2 /**< It reads the store's latest value: the last iteration's, if later. */
};

/** Overrides what the addresses of instructions `store` and `load` prove. A later hint on one
 *  pair wins. Fails with PS_E_ARG unless they store and load, PS_E_NOMEM or PS_E_LIMIT. */
PS_API ps_status ps_block_hint_alias(ps_block *block, uint32_t store, uint32_t load,
                                     uint32_t relation, ps_error *err);

/** The number of instructions. */
PS_API uint32_t ps_block_insn_count(const ps_block *block);

/** The bytes in all the instructions. */
PS_API uint64_t ps_block_size(const ps_block *block);

typedef struct ps_insn_info {
    uint64_t address;
    uint32_t length;
    uint32_t operand_count;
    ps_reg mask;
    uint32_t mode_bits; /**< 64, or 32 if it was loaded as 32-bit code. */
} ps_insn_info;

/** Describes one instruction. Fails with PS_E_ARG past the end. */
PS_API ps_status ps_block_insn(const ps_block *block, uint32_t index, ps_insn_info *out,
                               size_t out_size);

/** An instruction's form; NULL past the end, or for an unknown instruction that was let in. */
PS_API const ps_form *ps_block_insn_form(const ps_block *block, uint32_t index);

/** One of an instruction's operands, as ps_block_append takes it. PS_E_ARG past either end. */
PS_API ps_status ps_block_insn_operand(const ps_block *block, uint32_t index, uint32_t operand,
                                       ps_operand *out);

enum {
    PS_SYNTAX_INTEL = 0,
    PS_SYNTAX_IACA = 1
};

/** Writes an instruction as text, as snprintf would, and returns its length: 0 past the end or for
 *  an unknown syntax. 160 bytes always suffice. */
PS_API size_t ps_block_insn_text(const ps_block *block, uint32_t index, uint32_t syntax, char *out,
                                 size_t out_size);

#ifdef __cplusplus
}
#endif

#endif
