#include "yaml/values.h"

#include <string.h>

#include "base/names.h"
#include "base/words.h"

enum {
    SHORT_LIST = 60 /* characters of choices that a message may spell out */
};

const psi_node *psi_first_item(const psi_node *list)
{
    if (!list || (list->kind == PSI_NODE_SCALAR && !list->text[0]))
        return NULL;
    if (list->kind == PSI_NODE_LIST)
        return list->span > 1 ? list + 1 : NULL;
    return list;
}

const psi_node *psi_value_of(const psi_node *map, const char *key)
{
    if (map->kind != PSI_NODE_MAP)
        return NULL;
    PSI_EACH_KEY (other, map)
        if (psi_node_is(other, key))
            return other + 1;
    return NULL;
}

bool psi_node_is(const psi_node *node, const char *word)
{
    return psi_same_name(node->text, strlen(node->text), word, strlen(word));
}

bool psi_read_format(psi_reader *r)
{
    const psi_node *node = psi_value_of(r->root, "format");
    uint32_t format;
    if (!node)
        return PSI_REJECT(r, r->root, "a portsim database needs the line `format: %d`",
                          PSI_YAML_FORMAT);
    if (!psi_read_count(r, node, 1, UINT16_MAX, &format))
        return false;
    if (format > PSI_YAML_FORMAT)
        return PSI_REFUSE(r, PS_E_UNSUPPORTED, node,
                          "format %u needs a later portsim; %s reads format %d", format,
                          ps_version(), PSI_YAML_FORMAT);
    return true;
}

bool psi_expect_map(psi_reader *r, const psi_node *node)
{
    if (node->kind == PSI_NODE_MAP || (node->kind == PSI_NODE_SCALAR && !node->text[0]))
        return true;
    return PSI_REJECT(r, node, "expected `key: value` pairs");
}

bool psi_expect_text(psi_reader *r, const psi_node *node)
{
    if (node->kind == PSI_NODE_SCALAR)
        return true;
    return PSI_REJECT(r, node, "expected one value, not %s",
                      node->kind == PSI_NODE_LIST ? "a list" : "`key: value` pairs");
}

bool psi_read_choice(psi_reader *r, const psi_node *node, const char *words, const char *what,
                     uint32_t *index)
{
    if (!psi_expect_text(r, node))
        return false;
    size_t length = strlen(node->text);
    *index = psi_word_index(words, node->text, length);
    if (*index != PS_NO_INDEX)
        return true;
    if (strchr(node->text, ':'))
        return PSI_REJECT(r, node, "unknown %s `%.32s`; a colon needs a space after it", what,
                          node->text);
    if (strlen(words) <= SHORT_LIST)
        return PSI_REJECT(r, node, "unknown %s `%.32s`; expected one of: %s", what, node->text,
                          words);
    const char *nearest = psi_nearest_word(words, node->text, length);
    return PSI_REJECT(r, node, "unknown %s `%.32s`; did you mean `%.*s`?", what, node->text,
                      psi_word_length(nearest), nearest);
}

bool psi_read_choices(psi_reader *r, const psi_node *list, const char *words, const char *what,
                      uint32_t *bits)
{
    *bits = 0;
    PSI_EACH_ITEM (item, list) {
        uint32_t index;
        if (!psi_read_choice(r, item, words, what, &index))
            return false;
        *bits |= 1U << index;
    }
    return true;
}

bool psi_read_keys(psi_reader *r, const psi_node *map, const char *words, const psi_node **values)
{
    size_t count = 0;
    for (const char *word = words; *word; word = psi_next_word(word))
        values[count++] = NULL;
    if (!psi_expect_map(r, map))
        return false;
    PSI_EACH_KEY (key, map) {
        uint32_t index;
        if (!psi_read_choice(r, key, words, "key", &index))
            return false;
        if (values[index])
            return PSI_REJECT(r, key, "the key `%s` is already on line %u", key->text,
                              (values[index] - 1)->line);
        values[index] = key + 1;
    }
    return true;
}

bool psi_read_switch(psi_reader *r, const psi_node *node, bool *value)
{
    uint32_t index = psi_word_index("false true no yes off on", node->text, strlen(node->text));
    if (index == PS_NO_INDEX)
        return psi_expect_text(r, node) &&
               PSI_REJECT(r, node, "expected true or false, not `%.32s`", node->text);
    *value = index % 2;
    return true;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* In millionths, with `*exact` cleared if any digit was lost. */
static bool scan_number(const char **text, uint64_t *value, bool *exact)
{
    const char *p = *text;
    if (!is_digit(p[*p == '.']))
        return false;
    uint64_t whole = 0;
    for (; is_digit(*p); p++)
        whole = PSI_MIN(whole * 10 + (uint64_t)(*p - '0'), UINT32_MAX);
    *value = whole * 1000000;
    *exact = true;
    if (*p == '.')
        for (uint64_t weight = 100000; is_digit(*++p); weight /= 10) {
            *value += weight * (uint64_t)(*p - '0');
            *exact = *exact && (weight || *p == '0');
        }
    *text = p;
    return true;
}

bool psi_scan_hundredths(const char **text, uint32_t *value)
{
    uint64_t millionths;
    bool exact;
    if (!scan_number(text, &millionths, &exact))
        return false;
    *value = (uint32_t)PSI_MIN((millionths + 5000) / 10000, UINT32_MAX);
    return true;
}

bool psi_read_count(psi_reader *r, const psi_node *node, uint32_t least, uint32_t most,
                    uint32_t *value)
{
    if (!psi_expect_text(r, node))
        return false;
    const char *text = node->text;
    uint64_t millionths;
    bool exact;
    if (!scan_number(&text, &millionths, &exact) || *text || !exact || millionths % 1000000 ||
        millionths / 1000000 < least || millionths / 1000000 > most)
        return PSI_REJECT(r, node, "expected a whole number from %u to %u, not `%.32s`", least,
                          most, node->text);
    *value = (uint32_t)(millionths / 1000000);
    return true;
}

bool psi_read_hundredths(psi_reader *r, const psi_node *node, uint32_t most, uint32_t *value)
{
    if (!psi_expect_text(r, node))
        return false;
    const char *text = node->text;
    if (!psi_scan_hundredths(&text, value) || *text || *value > most)
        return PSI_REJECT(r, node, "expected a number from 0 to %u, such as 1.5, not `%.32s`",
                          most / 100, node->text);
    return true;
}

bool psi_expect_name(psi_reader *r, const psi_node *node, size_t size)
{
    if (!psi_expect_text(r, node))
        return false;
    size_t n = 0;
    for (char c; (c = psi_lower(node->text[n])) != '\0'; n++)
        if (!is_digit(c) && (c < 'a' || c > 'z') && !strchr("-_.", c))
            break;
    if (!n || n >= size || node->text[n])
        return PSI_REJECT(r, node, "a name has 1 to %zu letters, digits or `-_.`, unlike `%.32s`",
                          size - 1, node->text);
    return true;
}

bool psi_expect_line(psi_reader *r, const psi_node *node)
{
    if (!psi_expect_text(r, node))
        return false;
    const unsigned char *text = (const unsigned char *)node->text;
    for (size_t i = 0; text[i]; i++) {
        bool c1_control = text[i] == 0xc2 && text[i + 1] < 0xa0;
        if (text[i] < ' ' || text[i] == 0x7f || c1_control || i == PSI_LINE_SIZE - 1)
            return PSI_REJECT(r, node, "expected one line of printable text, %d bytes at most",
                              PSI_LINE_SIZE - 1);
    }
    return true;
}
