//go:build js && !core

package main

import (
	"context"
	"errors"
	"syscall/js"

	"github.com/norunners/vert"

	"chokepoint/wasm/playground/exports"
)

// messagePort is an exports.Port over a MessagePort. It posts {id, kind, envelope, data}, where id is 0 unless a reply
// is expected, and receives {id, envelope, data} or {id, error}. Goroutines in wasm switch only where they block.
type messagePort struct {
	port    js.Value
	lastID  int
	replies map[int]chan js.Value
}

// invokeAsync returns a Promise of the reply. A js.Func must not block, so the export runs in a goroutine.
func invokeAsync(export exports.Export, call *exports.Call, port js.Value) js.Value {
	p := &messagePort{port: port, replies: map[int]chan js.Value{}}
	call.Port = p
	onMessage := js.FuncOf(p.handleMessage)
	port.Set("onmessage", onMessage)
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			reply := invokeExport(export, call)
			p.Send("close", exports.Empty{})
			port.Set("onmessage", nil)
			onMessage.Release()
			args[0].Invoke(reply)
		}()
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor)
}

func (p *messagePort) handleMessage(_ js.Value, args []js.Value) any {
	message := args[0].Get("data")
	if reply, ok := p.replies[message.Get("id").Int()]; ok {
		reply <- message
	}
	return nil
}

func (p *messagePort) postMessage(id int, kind string, envelope any, data [][]byte) {
	arrays := make([]any, len(data))
	for i, bytes := range data {
		arrays[i] = copyBytesToJS(bytes)
	}
	p.port.Call("postMessage", map[string]any{"id": id, "kind": kind, "envelope": vert.ValueOf(envelope).JSValue(), "data": arrays})
}

func (p *messagePort) Send(kind string, envelope any, data ...[]byte) {
	p.postMessage(0, kind, envelope, data)
}

func (p *messagePort) Request(ctx context.Context, kind string, envelope, response any, data ...[]byte) ([][]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	p.lastID++
	id, reply := p.lastID, make(chan js.Value, 1)
	p.replies[id] = reply
	defer delete(p.replies, id)
	p.postMessage(id, kind, envelope, data)
	select {
	case message := <-reply:
		return decodeReply(message, response)
	case <-ctx.Done():
		p.postMessage(id, "abort", exports.Empty{}, nil)
		return nil, ctx.Err()
	}
}

func decodeReply(message js.Value, response any) ([][]byte, error) {
	if cause := message.Get("error"); !cause.IsUndefined() {
		return nil, errors.New(cause.String())
	}
	arrays := message.Get("data")
	data := make([][]byte, arrays.Length())
	for i := range data {
		data[i] = copyBytesToGo(arrays.Index(i))
	}
	return data, vert.ValueOf(message.Get("envelope")).AssignTo(response)
}
