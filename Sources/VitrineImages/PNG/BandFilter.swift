import Foundation

extension Raster {
    var colorType: PNG.ColorType { isOpaque ? .rgb : .rgba }
}

/// One thread's buffers for turning bands of a raster into the bytes that a PNG compresses.
final class BandFilter {
    /// The most bytes that a band comes to.
    let capacity: Int
    private let raster: Raster
    private let type: PNG.ColorType
    private let rowBytes: Int
    private let pixels: UnsafeMutablePointer<UInt32>
    private let packedRows: UnsafeMutablePointer<UInt8>
    private let filtered: UnsafeMutablePointer<UInt8>

    init(_ raster: Raster) {
        (self.raster, type) = (raster, raster.colorType)
        rowBytes = raster.width * type.bytesPerPixel
        capacity = (rowBytes + 1) * raster.bandHeight
        pixels = .allocate(capacity: raster.width * raster.bandHeight)
        packedRows = .allocate(capacity: 2 * (rowBytes + 1))
        filtered = .allocate(capacity: capacity)
    }

    deinit {
        pixels.deallocate()
        packedRows.deallocate()
        filtered.deallocate()
    }

    /// The bytes last until the next call.
    func filtered(band: Int) -> (bytes: UnsafePointer<UInt8>, count: Int) {
        raster.paint(band: band, into: pixels)
        let rowCount = raster.rows(ofBand: band).count
        filter(rowCount: rowCount)
        return (UnsafePointer(filtered), rowCount * (rowBytes + 1))
    }

    /// A row is stored as its difference from the one above, but the first from the pixels to the left,
    /// because the row above it belongs to another thread.
    private func filter(rowCount: Int) {
        let (width, rowBytes, step) = (raster.width, rowBytes, type.bytesPerPixel)
        var (current, above) = (packedRows, packedRows + rowBytes + 1)
        for row in 0..<rowCount {
            let source = pixels + row * width
            let output = filtered + row * (rowBytes + 1) + 1
            output[-1] = (row == 0 ? PNG.Filter.sub : .up).rawValue
            if row > 0, memcmp(source, source - width, width * 4) == 0 {
                output.update(repeating: 0, count: rowBytes)
                continue
            }
            PNG.pack(source, count: width, as: type, into: current)
            if row == 0 {
                output.update(from: current, count: step)
                for index in step..<rowBytes { output[index] = current[index] &- current[index - step] }
            } else {
                for index in 0..<rowBytes { output[index] = current[index] &- above[index] }
            }
            swap(&current, &above)
        }
    }
}
