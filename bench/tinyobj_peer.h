#ifndef TINYOBJ_PEER_H
#define TINYOBJ_PEER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// Reads OBJ text with tinyobjloader, and gives the number of face corners.
size_t tinyobj_read(char *text, size_t length);

#ifdef __cplusplus
}
#endif
#endif
