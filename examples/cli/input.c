#include "input.h"

#include "allocate.h"
#include "fail.h"
#include "image_file.h"
#include "progress.h"

#include <stdarg.h>
#include <sys/stat.h>

void refuse_input(const height_input *input, const char *format, ...) {
    char reason[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    fail("cannot read %s: %s", input->path, reason);
}

void read_input(height_input *input, void *data, size_t size) {
    show_progress("reading: %.0f%%", 100.0 * (double)input->bytes_read / (double)input->file_bytes);
    input->bytes_read += (int64_t)size;
    if (fread(data, 1, size, input->stream) == size) return;
    if (ferror(input->stream)) fail_on_file("read", input->path);
    refuse_input(input, "the file is truncated");
}

void set_input_size(height_input *input, int64_t width, int64_t height) {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE)
        refuse_input(input, "it is %lldx%lld, and each side must be from 1 to %d", (long long)width,
                     (long long)height, MAX_SIDE);
    input->width = (int32_t)width;
    input->height = (int32_t)height;
}

height_input *open_input(const char *path) {
    static height_input input;
    input = (height_input){.path = path};
    // Before opening, which would wait for ever on a named pipe.
    struct stat status;
    if (stat(path, &status) != 0) fail_on_file("read", path);
    if (!S_ISREG(status.st_mode)) refuse_input(&input, "not a regular file");
    if (status.st_size == 0) refuse_input(&input, "the file is empty");
    input.file_bytes = status.st_size;
    input.stream = fopen(path, "rb");
    if (!input.stream) fail_on_file("read", path);
    protect_input(path);
    return &input;
}

char *read_whole_input(height_input *input, size_t *length) {
    char *bytes = allocate((uint64_t)input->file_bytes);
    *length = (size_t)input->file_bytes;
    read_input(input, bytes, *length);
    fclose(input->stream);
    return bytes;
}

height_input *open_heights(const char *path) {
    height_input *input = open_input(path);
    file_type type = file_type_of(path);
    switch (type) {
    case FILE_PNG: open_png(input); break;
    case FILE_NPY: open_npy(input); break;
    case FILE_RAW: open_raw(input); break;
    default: refuse_input(input, "heights must be in a .png, .npy, .r16 or .raw file");
    }
    if (type != FILE_RAW) refuse_option("size", "is only for a .r16 or .raw input");
    return input;
}

pg_image read_heights(height_input *input) {
    pg_image heights = allocate_image(input->width, input->height, 1, PG_FORMAT_F32);
    input->decode(input, &heights);
    fclose(input->stream);
    return heights;
}
