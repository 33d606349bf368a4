/* IACA's markers. The old header's ud2 lies outside them, so it needs no case of its own. */
#include <string.h>

#include "object/object.h"

enum {
    START = 111,
    END = 222
};

typedef struct marker {
    size_t offset, size; /* size 0: there is none */
    uint8_t number;
} marker;

static marker next_marker(const uint8_t *bytes, size_t n, size_t at)
{
    for (; at + 8 <= n; at++) {
        const uint8_t *p = bytes + at;
        /* mov ebx, number; fs addr32 nop */
        if (p[0] == 0xbb && (p[1] == START || p[1] == END) &&
            !memcmp(p + 2, "\0\0\0\x64\x67\x90", 6))
            return (marker){at, 8, p[1]};
        /* MSVC's: mov byte ptr gs:[number], number */
        if (p[0] == 0x65 && at + 9 <= n && !memcmp(p + 1, "\xc6\x04\x25", 3) &&
            (p[4] == START || p[4] == END) && !memcmp(p + 5, "\0\0\0", 3) && p[8] == p[4])
            return (marker){at, 9, p[4]};
    }
    return (marker){0};
}

static ps_status unpaired(marker alone, const char *lack, ps_error *err)
{
    psi_set_error(err, PS_E_PARSE, "the IACA %s marker at offset 0x%zx has no %s",
                  alone.number == START ? "start" : "end", alone.offset, lack);
    if (err)
        err->offset = alone.offset;
    return PS_E_PARSE;
}

ps_status ps_find_marked(const void *bytes, size_t n, ps_span *span, ps_error *err)
{
    if (!span || (!bytes && n) || span->offset > n || span->size > n - span->offset)
        return PSI_FAIL(err, PS_E_ARG, "ps_find_marked needs bytes and a span inside them");
    /* One byte further, to pass the previous end marker. */
    size_t from = span->offset ? (size_t)(span->offset + span->size) + 1 : 0;
    marker start = next_marker(bytes, n, from);
    if (!start.size)
        return PSI_FAIL(err, PS_E_NOT_FOUND, "no IACA start marker was found");
    if (start.number == END)
        return unpaired(start, "start marker before it", err);
    marker end = next_marker(bytes, n, start.offset + start.size);
    if (!end.size)
        return unpaired(start, "end marker after it", err);
    if (end.number == START)
        return unpaired(start, "end marker before the next start marker", err);
    span->offset = start.offset + start.size;
    span->size = end.offset - span->offset;
    return PS_SUCCESS;
}
