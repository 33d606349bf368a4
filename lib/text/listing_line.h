/* What one line of a disassembler's listing says. */
#ifndef PSI_TEXT_LISTING_LINE_H
#define PSI_TEXT_LISTING_LINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct psi_chars {
    const char *data;
    size_t length;
} psi_chars;

typedef enum psi_line_kind {
    PSI_LINE_OTHER,    /* source code, a title, a prompt */
    PSI_LINE_FORMAT,   /* `x.o: file format NAME` */
    PSI_LINE_SECTION,  /* addresses start afresh */
    PSI_LINE_FUNCTION, /* `0000 <NAME>:`, or gdb's heading */
    PSI_LINE_ZEROS,    /* `...` */
    PSI_LINE_CODE,     /* an address, and perhaps bytes and an instruction */
    PSI_LINE_RELOC
} psi_line_kind;

typedef struct psi_line {
    psi_line_kind kind;
    uint64_t address;
    psi_chars name; /* of the format, section or function; on gdb's code, that in `<NAME+4>` */
    bool annotated; /* the address is followed by `<...>` */
    size_t byte_count;
    psi_chars instruction;

    /* A relocation has a line of its own, or follows the instruction under objdump -w. */
    uint64_t reloc_address, addend;
    psi_chars reloc_type, reloc_symbol;
} psi_line;

/* Writes the line's bytes, at most a third of its length, to `bytes`. */
psi_line psi_read_listing_line(psi_chars text, uint8_t *bytes);

bool psi_chars_begin(psi_chars text, const char *prefix);
bool psi_chars_contain(psi_chars text, const char *part);

#endif
