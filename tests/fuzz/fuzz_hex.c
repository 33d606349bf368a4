/* Hex in any encoding, with each buffer at the size that text.h asks for. */
#include <string.h>

#include "fuzz.h"

static void parse(const char *text, size_t n)
{
    uint8_t *bytes = exact_memory(n / 2);
    size_t count;
    ps_error err = {0};
    if (explained(ps_hex_parse(text, n, bytes, &count, &err), &err))
        REQUIRE(err.line && err.column);
    else
        REQUIRE(count <= n / 2);
    free(bytes);
}

/* Text that comes in two pieces must convert as it does whole. */
static void convert_in_pieces(uint32_t encoding, const uint8_t *data, size_t size, size_t cut,
                              const char *whole, size_t length)
{
    char *text = exact_memory(size + size / 2 + 2);
    size_t used;
    size_t n = ps_text_convert(encoding, data, cut, text, &used);
    REQUIRE(used <= cut);
    n += ps_text_convert(encoding, data + used, size - used, text + n, NULL);
    REQUIRE(n == length && memcmp(text, whole, n) == 0);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    parse((const char *)data, size);
    uint32_t encoding = ps_text_encoding(data, size);
    if (encoding == PS_TEXT_NONE)
        return 0;
    char *text = exact_memory(size + size / 2 + 1);
    size_t length = ps_text_convert(encoding, data, size, text, NULL);
    parse(text, length);
    choices from = hashed_choices(data, size);
    convert_in_pieces(encoding, data, size, choose(&from, (uint32_t)size + 1), text, length);
    free(text);
    return 0;
}
