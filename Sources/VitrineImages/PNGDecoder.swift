internal import CPNG
import Foundation
import VitrineGeometry

/// Reads any PNG through libpng.
enum PNGDecoder {
    /// The pixels as `0xAARRGGBB`, not yet premultiplied.
    static func straightPixels(of data: Data) throws(Failure) -> Bitmap {
        let bytes = UnsafeMutableRawBufferPointer.allocate(byteCount: data.count, alignment: 1)
        data.copyBytes(to: bytes)
        // libpng keeps pointers to both between its calls.
        let image = UnsafeMutablePointer<png_image>.allocate(capacity: 1)
        image.initialize(to: png_image())
        defer {
            png_image_free(image)
            image.deallocate()
            bytes.deallocate()
        }
        func corruption() -> Failure {
            let message = withUnsafeBytes(of: image.pointee.message) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            return Failure("the PNG is corrupt or cut short (\(message))")
        }
        image.pointee.version = UInt32(PNG_IMAGE_VERSION)
        guard png_image_begin_read_from_memory(image, bytes.baseAddress, bytes.count) != 0 else { throw corruption() }
        let (width, height) = (Int(image.pointee.width), Int(image.pointee.height))
        try Image.checkSize(width: width, height: height)
        image.pointee.format = PNG_FORMAT_FLAG_COLOR | PNG_FORMAT_FLAG_ALPHA | PNG_FORMAT_FLAG_BGR
        // libpng would take 16-bit samples to be linear, which no viewer does.
        image.pointee.flags |= UInt32(PNG_IMAGE_FLAG_16BIT_sRGB)
        let bitmap = Bitmap(width: width, height: height)
        guard png_image_finish_read(image, nil, bitmap.pixels, 0, nil) != 0 else { throw corruption() }
        return bitmap
    }
}
