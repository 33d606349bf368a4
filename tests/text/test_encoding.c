#include <string.h>

#include <portsim/text.h>

#include "support/suite.h"

#define SAMPLE(encoding, bytes, text)                                                              \
    {                                                                                              \
        encoding, bytes, sizeof(bytes) - 1, text                                                   \
    }

static const struct {
    uint32_t encoding;
    const char *bytes;
    size_t size;
    const char *text;
} samples[] = {
    SAMPLE(PS_TEXT_UTF8, "90\r\n91\r92\n\r\n", "90\n91\n92\n\n"),
    SAMPLE(PS_TEXT_UTF8, "\357\273\27790\302\24091 \303\251\r", "90 91 \303\251\n"),
    SAMPLE(PS_TEXT_UTF8, "\033[01;31m\033[K90\033[m \033[x", "90 \033[x"),
    SAMPLE(PS_TEXT_UTF16BE, "\0\033\0[\0m\0x", "x"),
    SAMPLE(PS_TEXT_UTF8, "caf\351 \357", "caf\351 \357"),
    SAMPLE(PS_TEXT_UTF16LE, "\377\376x\0\r\0\n\0\351\0\240\0\254\040", "x\n\303\251 \342\202\254"),
    SAMPLE(PS_TEXT_UTF16LE, "x\0y\0\r\0z\0", "xy\nz"),
    SAMPLE(PS_TEXT_UTF16BE, "\376\377\330\075\336\000\334\000", "\360\237\230\200\357\277\275"),
    SAMPLE(PS_TEXT_UTF16BE, "\0x\0\r\0\n", "x\n"),
};

START_TEST(converts_whole_or_split_anywhere)
{
    const char *bytes = samples[_i].bytes;
    size_t size = samples[_i].size;
    uint32_t encoding = ps_text_encoding(bytes, size);
    ck_assert_uint_eq(encoding, samples[_i].encoding);
    for (size_t split = 0; split <= size; split++) {
        char text[64];
        size_t used;
        size_t n = ps_text_convert(encoding, bytes, split, text, &used);
        n += ps_text_convert(encoding, bytes + used, size - used, text + n, NULL);
        text[n] = 0;
        ck_assert_str_eq(text, samples[_i].text);
    }
}
END_TEST

START_TEST(tells_code_from_text)
{
    ck_assert_uint_eq(ps_text_encoding("\x48\x01\xc3", 3), PS_TEXT_NONE);
    ck_assert_uint_eq(ps_text_encoding("\xbb\x6f\0\0\0\x64\x67\x90", 8), PS_TEXT_NONE);
    ck_assert_uint_eq(ps_text_encoding("\377\376\0\0x\0\0\0", 8), PS_TEXT_NONE);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("encoding");
    TCase *cases = tcase_create("encoding");
    tcase_add_loop_test(cases, converts_whole_or_split_anywhere, 0,
                        sizeof samples / sizeof *samples);
    tcase_add_test(cases, tells_code_from_text);
    suite_add_tcase(suite, cases);
    return suite;
}
