/* Precompiled, since parsing it is most of the time that a file of this layer takes to build. */
#include <adwaita.h>
