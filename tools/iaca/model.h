/* From -version, -arch and -model to a CPU model. */
#ifndef TOOLS_IACA_MODEL_H
#define TOOLS_IACA_MODEL_H

#include "options.h"

/* A built-in model, or NULL after a complaint. */
const ps_uarch *iaca_choose_model(const iaca_options *opts);

#endif
