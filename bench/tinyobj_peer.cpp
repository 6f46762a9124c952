#include "tinyobj_peer.h"

#define TINYOBJLOADER_IMPLEMENTATION
#include <tiny_obj_loader.h>

namespace {

// Spares the peer a copy of the text.
struct memory_buffer : std::streambuf {
    memory_buffer(char *text, size_t length) { setg(text, text, text + length); }
};

} // namespace

size_t tinyobj_read(char *text, size_t length) {
    memory_buffer buffer(text, length);
    std::istream stream(&buffer);
    tinyobj::attrib_t vertices;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<tinyobj::material_t> materials;
    const bool triangulate = false, default_colours = false;
    tinyobj::LoadObj(&vertices, &shapes, &materials, nullptr, nullptr, &stream, nullptr,
                     triangulate, default_colours);
    return shapes.empty() ? 0 : shapes[0].mesh.indices.size();
}
