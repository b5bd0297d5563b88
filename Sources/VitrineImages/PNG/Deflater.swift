internal import CISAL
import Foundation

/// Raw deflate through ISA-L, with buffers that are kept from one call to the next.
final class Deflater {
    /// ISA-L's `ISAL_DEF_LVL1_DEFAULT`, a macro that Swift cannot import, rounded up.
    private static let workspaceSize: Int = 1 << 19

    private let stream: UnsafeMutablePointer<isal_zstream> = .allocate(capacity: 1)
    private let workspace: UnsafeMutablePointer<UInt8> = .allocate(capacity: Deflater.workspaceSize)
    private let output: UnsafeMutableBufferPointer<UInt8>

    /// `capacity` is the most that one call will be given.
    init(capacity: Int) {
        // Input that does not compress is stored, at five bytes a block.
        output = .allocate(capacity: capacity + capacity / 64 + 1024)
    }

    deinit {
        stream.deallocate()
        workspace.deallocate()
        output.deallocate()
    }

    func deflate(_ bytes: UnsafePointer<UInt8>, count: Int, isLast: Bool) -> Data {
        // ISA-L's own initialiser leaves fields that it goes on to read, and the bytes would vary from run to run.
        // They still do now and then, since ISA-L 2.30's choice of matches depends on this address.
        memset(stream, 0, MemoryLayout<isal_zstream>.size)
        isal_deflate_stateless_init(stream)
        stream.pointee.level = 1
        stream.pointee.level_buf = workspace
        stream.pointee.level_buf_size = UInt32(Self.workspaceSize)
        stream.pointee.flush = UInt16(isLast ? NO_FLUSH : FULL_FLUSH)
        stream.pointee.end_of_stream = isLast ? 1 : 0
        stream.pointee.next_in = UnsafeMutablePointer(mutating: bytes)
        stream.pointee.avail_in = UInt32(count)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_out = UInt32(output.count)
        let status = isal_deflate_stateless(stream)
        precondition(status == COMP_OK, "the output buffer holds even input that does not compress")
        return Data(output.prefix(output.count - Int(stream.pointee.avail_out)))
    }
}
