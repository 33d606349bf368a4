/* Checked values from the nodes of a document. `words` is a list as in base/words.h. */
#ifndef PSI_YAML_VALUES_H
#define PSI_YAML_VALUES_H

#include "yaml/reader.h"

enum {
    PSI_NAME_SIZE = 32,
    PSI_LINE_SIZE = 256
};

/* Visits a list's items. A lone value stands for a list of one, and an absent node for none. */
#define PSI_EACH_ITEM(item, list)                                                                  \
    for (const psi_node *(item) = psi_first_item(list); item;                                      \
         (item) = psi_node_after(item) < psi_node_after(list) ? psi_node_after(item) : NULL)
/* Visits a map's keys; a key's value is the node after it. */
#define PSI_EACH_KEY(key, map)                                                                     \
    for (const psi_node *(key) = (map) + 1; (key) < psi_node_after(map);                           \
         (key) = psi_node_after((key) + 1))

const psi_node *psi_first_item(const psi_node *list);
/* NULL if `map` is no map or lacks the key. */
const psi_node *psi_value_of(const psi_node *map, const char *key);
bool psi_node_is(const psi_node *node, const char *word);

/* Checks that the document is a map whose `format` this release reads. */
bool psi_read_format(psi_reader *r);
/* A key with nothing after it passes as an empty map. */
bool psi_expect_map(psi_reader *r, const psi_node *node);
bool psi_expect_text(psi_reader *r, const psi_node *node);
/* Sets values[i] to the value of key i, or to NULL. Rejects unknown and repeated keys. */
bool psi_read_keys(psi_reader *r, const psi_node *map, const char *words, const psi_node **values);

/* `what` names the kind of word in a message. */
bool psi_read_choice(psi_reader *r, const psi_node *node, const char *words, const char *what,
                     uint32_t *index);
/* Sets bit i for word i, of 32 at most. */
bool psi_read_choices(psi_reader *r, const psi_node *list, const char *words, const char *what,
                      uint32_t *bits);
bool psi_read_switch(psi_reader *r, const psi_node *node, bool *value);
bool psi_read_count(psi_reader *r, const psi_node *node, uint32_t least, uint32_t most,
                    uint32_t *value);
bool psi_read_hundredths(psi_reader *r, const psi_node *node, uint32_t most, uint32_t *value);
/* Checks for letters, digits and `-_.`, few enough to fit in `size` bytes. */
bool psi_expect_name(psi_reader *r, const psi_node *node, size_t size);
/* Checks for printable text that fits in PSI_LINE_SIZE bytes. */
bool psi_expect_line(psi_reader *r, const psi_node *node);

/* Reads a decimal number at `*text` in hundredths, to the nearest, and moves past it. A huge number
 * gives UINT32_MAX. Returns false if there is no number. */
bool psi_scan_hundredths(const char **text, uint32_t *value);

#endif
