/* The readers of each container, and what they share. */
#ifndef PSI_OBJECT_FORMATS_H
#define PSI_OBJECT_FORMATS_H

#include "object/object.h"

bool psi_is_elf(psi_bytes file);
bool psi_is_coff(psi_bytes file);
bool psi_is_macho(psi_bytes file);
bool psi_is_archive(psi_bytes file);

ps_status psi_read_elf(ps_object *object, psi_bytes file, ps_error *err);
ps_status psi_read_coff(ps_object *object, psi_bytes file, ps_error *err);
ps_status psi_read_macho(ps_object *object, psi_bytes file, ps_error *err);
ps_status psi_read_archive(ps_object *object, psi_bytes file, ps_error *err);

/* Reads ELF, COFF or Mach-O; PS_E_NOT_FOUND, with no message, for anything else. */
ps_status psi_read_member(ps_object *object, psi_bytes file, ps_error *err);

/* The x86 part of a universal file; any other file is left as it is. */
ps_status psi_select_macho_slice(psi_bytes *file, ps_error *err);

/* Marks the functions that `frames`, an .eh_frame loaded at `address`, describes. */
ps_status psi_read_eh_frame(ps_object *object, uint32_t first_section, psi_bytes frames,
                            uint64_t address, unsigned word, ps_error *err);

/* `count` entries at `offset`, or an error that names `what` and says where the file ends. */
ps_status psi_table(psi_bytes file, uint64_t offset, uint64_t count, uint64_t entry_size,
                    const char *what, psi_bytes *out, ps_error *err);

/* `name` may be NULL if the number is unknown. */
ps_status psi_other_architecture(const char *format, const char *name, uint32_t number,
                                 ps_error *err);

/* Reads an unsigned LEB128 number and moves `*offset` past it. */
uint64_t psi_read_leb128(psi_bytes bytes, uint64_t *offset);

/* For each section of a file, its index among the object's sections of code. */
typedef struct psi_section_map {
    uint32_t *code_plus_1;
    size_t count;
} psi_section_map;

ps_status psi_section_map_init(ps_object *object, psi_section_map *map, size_t count,
                               ps_error *err);
void psi_section_map_free(ps_object *object, psi_section_map *map);

/* PS_NO_INDEX unless the file's section `number` holds code. */
static inline uint32_t psi_code_section(const psi_section_map *map, uint64_t number)
{
    return number < map->count ? map->code_plus_1[number] - 1 : PS_NO_INDEX;
}

/* The ps_reloc.symbol for that section. Counting from the section, not from a symbol in it, makes
 * all names of one place equal. */
static inline uint32_t psi_section_symbol(const psi_section_map *map, uint32_t number)
{
    uint32_t code = psi_code_section(map, number);
    return code != PS_NO_INDEX ? code + 1 : PSI_SYMBOL_DATA | number;
}

#endif
