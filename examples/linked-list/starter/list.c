#include <stdlib.h>

#include "list.h"

// Write the functions that list.h declares. Each can be tested before the others exist.
