/* What the two ELF readers share: one goes by sections, the other by segments.
 * The layouts are those of the System V ABI; an offset written with `word` serves both classes. */
#ifndef PSI_OBJECT_ELF_H
#define PSI_OBJECT_ELF_H

#include "object/formats.h"

typedef struct psi_elf {
    ps_object *object;
    ps_error *err;
    psi_bytes file;
    psi_bytes headers; /* of the sections; empty if they were stripped */
    psi_section_map map;
    unsigned word;          /* 4 or 8 bytes */
    uint32_t flags;         /* PS_CODE_32_BIT */
    uint32_t first_section; /* of this file, in the object */
    bool relocatable;
} psi_elf;

typedef struct psi_elf_symbols {
    psi_bytes entries, strings;
    psi_bytes wide_indices; /* SHT_SYMTAB_SHNDX */
} psi_elf_symbols;

static inline uint64_t psi_elf_word(const psi_elf *elf, psi_bytes bytes, uint64_t offset)
{
    return psi_field(bytes, offset, elf->word);
}

static inline size_t psi_elf_symbol_size(const psi_elf *elf)
{
    return 8 + 2 * (size_t)elf->word;
}

ps_status psi_elf_mark_symbols(psi_elf *elf, const psi_elf_symbols *symbols);
ps_status psi_elf_read_segments(psi_elf *elf);

#endif
