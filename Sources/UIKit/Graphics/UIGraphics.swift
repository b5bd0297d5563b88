// swift-format-ignore-file: AlwaysUseLowerCamelCase

import VitrineDrawing

/// The context that UIKit's drawing methods go to.
enum CurrentContext {
    /// Task-local values must be sendable, but this one never leaves the synchronous call that binds it.
    fileprivate struct Binding: @unchecked Sendable {
        let context: CGContext
    }

    @TaskLocal fileprivate static var binding: Binding?

    /// What `draw` draws, cut off at `bounds`.
    static func record(in bounds: CGRect, _ draw: (CGContext) -> Void) -> [Node] {
        let context = CGContext()
        $binding.withValue(Binding(context: context)) { draw(context) }
        return context.nodes.isEmpty ? [] : [.group(Group(clip: .box(RoundedRect(bounds)), children: context.nodes))]
    }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { CurrentContext.binding?.context }
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }
